import os

from axe_playwright_python.sync_playwright import Axe

AXE = Axe().axe_script
EVERY_RULE = {"resultTypes": ["violations"]}
CONTRAST = EVERY_RULE | {"runOnly": ["color-contrast", "scrollable-region-focusable"]}
PHONE = {"width": 390, "height": 780}


def look(page, name):
    """Checks a page on a desk in the light and on a phone in the dark. Set SCREENSHOTS to a folder to keep pictures."""
    desk = page.viewport_size
    page.evaluate(AXE)
    for label, size, scheme, options in (("phone", PHONE, "dark", CONTRAST), ("desk", desk, "light", EVERY_RULE)):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        page.evaluate("""async () => {
            await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
            document.getAnimations().filter((each) => each instanceof CSSTransition).forEach((each) => each.finish());
        }""")
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{name}-{label}.png", full_page=True)
        # Fetching all that passed too would take longer than the check.
        violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
        found = [(each["id"], [node["html"][:200] for node in each["nodes"][:3]]) for each in violations]
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("wider than the window")
        assert found == [], f"{name} on a {label}: {found}"
