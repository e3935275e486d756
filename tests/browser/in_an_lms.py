"""What the tests of LTI and of packages share."""

from playwright.sync_api import expect

from tests.browser.operating import follow, press


def publish(service, slug, nodes, **keys):
    """For a group that nobody is in, so that only an LMS opens it."""
    service.publish(nodes, slug=slug, pass_mark=1, **keys)
    service.trainer.put(f"assessments/{slug}/groups/", json={"groups": ["Nobody here"]})


def make_package(admin, title, lms):
    follow(admin, "LMS activities")
    admin.get_by_label("What it opens").select_option(label=title)
    admin.get_by_label("Name of the LMS").fill("Academy")
    admin.get_by_label("Addresses of").fill(lms.url)
    press(admin, "Make the package")
    return admin


def say(frame, *texts):
    for text in texts:
        expect(frame.locator("#send")).to_be_enabled()
        said = frame.locator(".coach").count()
        frame.get_by_label("Your answer").fill(text)
        frame.get_by_label("Your answer").press("Enter")
        expect(frame.locator(".coach")).not_to_have_count(said)
        # The reply's bubble shows at once, empty. Only the button says that the answer has been marked.
        expect(frame.locator("#send")).to_be_enabled()
