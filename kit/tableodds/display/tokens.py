"""The one set of colours, spaces and type sizes. Style sheets use them as ``var(--to-NAME)``."""

# Each is (light, dark). The first two follow the notebook's theme where there is one.
THEMED = {
    "ink": ("var(--jp-content-font-color1, #222)", "var(--jp-content-font-color1, #f6eedd)"),
    "paper": ("var(--jp-layout-color0, #fff)", "var(--jp-layout-color0, #2a241a)"),
    "page": ("#fffaf0", "#1c1812"),
    "soft": ("#5f5647", "#cdc2ab"),  # for words that matter less
    "lift": ("0 0 0 1px #5c3d1c1f, 0 3px 10px #5c3d1c1a", "0 0 0 1px #fff2, 0 3px 10px #0006"),
    "accent": ("#9e4405", "#ffb066"),
    "good": ("#1b7434", "#7fd896"),
    "bad": ("#b3261e", "#ff9d94"),
    "focus": ("#0b57d0", "#9cc3ff"),
    "grass": ("#98bd68", "#35502e"),
    "clover": ("#b5d284", "#46633a"),
    "forest": ("#35602f", "#233f20"),
    "sand": ("#e6d7a5", "#8d8058"),
}
# The same in both themes. Charts' colours have 3:1 contrast on white and on a dark page.
BLUE, ORANGE = "#3585c5", "#d95f0e"
SERIES = ("#a67c00", BLUE, "#b4579f", "#cf5430")
EDGE, LINE, PAPER = "#888", "#8885", f"var(--to-paper, {THEMED['paper'][0]})"
FIXED = {
    "blue": BLUE,
    "orange": ORANGE,
    "edge": EDGE,
    "line": LINE,
    "wash": "#8881",
    "shadow": "#0005",
    # What lies on the table looks the same under any light.
    "white": "#fff",
    "card": "#fffdf3",
    "parchment": "#fbf0d5",
    "leather": "#e2cfb2",
    "straw": "#ecc565",
    "sun": "#ffcf4d",
    "gold": "#8a5a00",
    "berry": "#c22f5c",
    "flint": "#9aa7b1",
    "ivory": "#f5ebc8",
    "clay": "#a9713b",
    "hide": "#8c4a22",
    "wood": "#5c3d1c",
    "bark": "#2b1d00",
    "leaf": "#14602a",
    "sprout": THEMED["clover"][0],
    "felt": "#1d4632",
    "sky": THEMED["focus"][0],
    # White text has 4.5:1 contrast on each event's and each seat's colour.
    **{f"event-{n}": c for n, c in enumerate(("#8a6700", "#246ca6", "#9c4188", "#b5421f"))},
    **{f"seat-{n}": c for n, c in enumerate(("#b5261e", "#1f5fb0", "#6d3aa0", "#176b5c"))},
    **{f"space-{n}": f"{size}px" for n, size in enumerate((2, 4, 8, 12, 16, 24), start=1)},
    "round-1": "6px",
    "round-2": "10px",
    "round-3": "18px",
    "font": "var(--jp-content-font-family, to-nunito, system-ui, sans-serif)",
    "target": "44px",  # the least that a finger can press
    "tiny": "12px",
    "small": "13px",
    "body": "15px",
    "lead": "17px",
    "large": "20px",
    "heading": "24px",
    "title": "28px",
    "display": "44px",
}


def style_sheet() -> str:
    """Return the tokens as CSS. A page outside Jupyter follows the device, by its class to-page."""

    def declared(tokens: dict[str, str]) -> str:
        return "".join(f"--to-{name}:{value};" for name, value in tokens.items())

    light, dark = ({name: pair[side] for name, pair in THEMED.items()} for side in (0, 1))
    return (
        f"body{{{declared(light | FIXED)}}}\n"
        f'body[data-jp-theme-light="false"]{{{declared(dark)}}}\n'
        f"@media screen and (prefers-color-scheme:dark){{.to-page{{{declared(dark)}}}}}\n"
    )
