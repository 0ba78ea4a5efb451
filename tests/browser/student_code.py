"""Read a Python task's editor, which is no text box and so has no value."""

LINES = "[...editor.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\\n')"


def code_in(editor):
    return editor.evaluate(f"(editor) => {LINES}")


def expect_code(editor, code):
    editor.page.wait_for_function(
        f"([editor, code]) => {LINES} === code", arg=[editor.element_handle(), code]
    )
