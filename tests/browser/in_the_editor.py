"""What a teacher does in the lesson editor."""

from playwright.sync_api import expect

from browser.jupyter_lab import PATIENCE_MS
from browser.weak_student import button


def form(page):
    return page.locator(".to-step-form")


def preview(page):
    """Return it once it shows all that has been typed."""
    shown = page.get_by_role("complementary", name="As a student sees it")
    expect(shown).to_have_attribute("aria-busy", "false", timeout=PATIENCE_MS)
    return shown


def fill(page, label, text):
    form(page).get_by_label(label, exact=True).fill(text)


def add(page, what, kind):
    form(page).get_by_text(f"+ Add {what}").click()
    button(form(page), kind).click()


def add_step(page, heading, what, kind):
    button(page, "+ Add a step").click()
    fill(page, "Heading", heading)
    add(page, what, kind)


def publish(page, for_class=""):
    button(page, "Publish").click()
    if for_class:
        page.get_by_label(f"Make it today's lesson for {for_class}").check()
    button(page, "Publish now").click()
    expect(page.get_by_role("link", name="Go to the desk")).to_be_visible(timeout=PATIENCE_MS)


def write_spinners(page, picture, look=lambda: None):
    """Five steps, with a formula, a picture and numbers for each student."""
    page.get_by_label("The lesson's title").fill("Spinners")
    fill(page, "Text", "Here is our spinner.")
    form(page).locator("input[type=file]").first.set_input_files(picture)
    page.get_by_label("What does it show?").fill("A spinner at the fair")
    button(page, "Add the picture").click()
    add(page, "a question", "A guess, to start with")
    fill(page, "The question", "Of 80 spins, how many will be red?")
    fill(page, "What is true, for when they look back", "About 30.")
    look()

    add_step(page, "Spin it", "an activity", "Spin, draw, roll or toss by hand")
    form(page).get_by_label("Tries before it is finished").select_option("3")
    look()

    add_step(page, "Count the sectors", "a question", "A number")
    fill(page, "Text", "A chance is a share, such as ")
    button(page, "Fraction").click()
    page.keyboard.type("3")
    for n, (name, least, most) in enumerate([("red", "2", "6"), ("blue", "7", "9")]):
        button(page, "+ Add a number").click()
        for label, text in ("Called", name), ("From", least), ("To", most):
            fill(page, f"{label}, number {n + 1}" if n else label, text)
    fill(page, "The question", "A spinner has [[red]] red sectors and ")
    button(page, "Put in blue").click()
    page.keyboard.type(" blue. What is the chance of red?")
    fill(page, "Key", "red / blue")
    button(page, "+ Add a hint").click()
    fill(page, "Hint 1", "There are [[red + blue]] sectors.")
    look()

    add_step(page, "Two spins", "a question", "A number")
    fill(page, "The question", "You spin twice. What is the chance of red both times?")
    form(page).get_by_label("The right answer").select_option("luck")
    fill(page, "Spins", "2")
    look()

    add_step(page, "Explain", "a question", "A written reason")
    fill(page, "The question", "Why did the class not get exactly 3 reds in 8?")
