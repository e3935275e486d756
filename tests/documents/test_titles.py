from importlib import import_module
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from documents.models import Document, Edition
from documents.services import namesakes, titling, withdrawing
from documents.services.citations import Citation, Places, place_of
from documents.titles import from_filename
from tests.coaching.pages import submit, words_of
from tests.course import POLICY, refusal
from tests.real_files.test_documents import MADE

RULE = "Bend your knees when you lift a box."


def title():
    return Document.objects.get().title


@pytest.mark.parametrize(
    ("name", "tidied"),
    [
        ("HSE_Manual-Handling_v3_FINAL.pdf", "HSE Manual Handling"),
        ("staff-handbook.docx", "Staff handbook"),
        ("iPad set-up (2).pdf", "iPad set-up"),
        ("ISO_9001_2026-03-01.pdf", "ISO 9001 2026-03-01"),
        ("final.pdf", "Final"),
        ("دليل_الموظف.pdf", "دليل الموظف"),
        ("___.pdf", "___.pdf"),
    ],
)
def test_a_file_name_is_tidied_with_its_capitals_kept(name, tidied):
    assert from_filename(name) == tidied


@pytest.mark.parametrize(
    ("content", "own"),
    [
        (f"# Safe lifting\n\n{RULE}\n\n## Boxes\n\n{RULE}", "Safe lifting"),
        (f"Acme Ltd\n\n# Safe lifting\n\n{RULE}", "Safe lifting"),
        (f"# Safe lifting\n\n# Heavy boxes\n\n{RULE}\n\n# Long pipes\n\n{RULE}", "Safe lifting"),
        (f"# Heavy boxes\n\n{RULE}\n\n# Long pipes\n\n{RULE}", ""),
        (f"# 1. Heavy boxes\n\n{RULE}", ""),
        (f"{RULE}\n\n# Who to ask\n\n{RULE}", ""),
        (f"# Contents\n\n{RULE}", ""),
        ("Just words", ""),
    ],
    ids=range(8),
)
def test_a_top_heading_is_a_title_but_a_first_section_is_not(read, content, own):
    assert titling.own_title(read(content), "manual-handling.md") == own


@pytest.mark.parametrize(
    ("declared", "own"),
    [("Library rules", "Library rules"), ("Microsoft Word - x.doc", ""), ("A book", ""), ("<damaged", "")],
)
def test_a_title_in_the_properties_counts_only_if_the_document_shows_it(read, declared, own):
    changed = BytesIO()
    with ZipFile(MADE / "rules-pandoc.odt") as source, ZipFile(changed, "w") as copy:
        for name in source.namelist():
            data = source.read(name)
            copy.writestr(name, data.replace(b"Library rules", declared.encode()) if name == "meta.xml" else data)
    assert titling.own_title(read(changed.getvalue()), "rules.odt") == own


def test_a_title_follows_the_editions_that_have_one_and_goes_back_with_a_withdrawal(add_document, trainer):
    add_document(RULE, name="HSE_Manual-Handling_v3_FINAL.txt")
    add_document(f"{RULE} Ask for help.", name="scan0001.txt")
    assert title() == "HSE Manual Handling"
    document = add_document(f"# Lifting in 2027\n\n{RULE}").document
    assert title() == "Lifting in 2027"
    withdrawing.withdraw(document, 3, trainer.user, withdrawing.preview(document, 3, trainer.user).page_digest)
    assert title() == "HSE Manual Handling"


def test_an_edited_title_survives_new_editions_and_rereading(add_document, trainer):
    add_document()
    assert trainer.patch("/api/v1/documents/policy/", {"title": " House  rules "}).json()["title"] == "House rules"
    add_document(POLICY.replace("21 days", "14 days"))
    Edition.objects.update(warnings=["As an earlier release read it."])
    call_command("reread")
    latest = trainer.get("/api/v1/documents/policy/").json()
    assert (latest["edition"], latest["title"], latest["slug"]) == (3, "House rules", "policy")


def test_a_program_may_give_the_title_with_the_file(trainer):
    sent = {"file": SimpleUploadedFile("a.md", POLICY.encode()), "title": "House rules"}
    assert trainer.post("/api/v1/documents/", sent, format="multipart").json()["title"] == title() == "House rules"


def test_the_page_renames_and_only_for_a_trainer(add_document, trainer, reviewer):
    page = f"/admin/plumbline_documents/document/{add_document().document_id}/change/"
    assert "Give the document a title" in words_of(submit(trainer, page, title=" "))
    assert "x" * 201 in submit(trainer, page, title="x" * 201).text
    assert submit(reviewer, page, title="Mine").status_code == 403
    assert refusal(reviewer.patch("/api/v1/documents/policy/", {"title": "Mine"}))[0] == 403
    assert title() == "Library rules"
    assert "<b>Loans</b>" in words_of(submit(trainer, page, title="<b>Loans</b>"))
    cited = Citation(document="policy", edition=1, page=1, text="A book may be kept for 21 days.")
    assert place_of(Places().added_to(cited)) == "<b>Loans</b>, Library rules > Loans"


def test_migrating_gives_stored_documents_their_titles(add_document):
    add_document()
    add_document(f"# Boxes\n\n{RULE}\n\n# Pipes\n\n{RULE}", "hse", "HSE_Manual-Handling_v3_FINAL.md")
    Document.objects.update(title="")
    import_module("documents.migrations.0008_titles").give_titles(apps, None)
    assert [each.title for each in Document.objects.all()] == ["HSE Manual Handling", "Library rules"]


def test_names_are_alike_whatever_their_case_punctuation_and_marks_of_a_copy(add_document, trainer):
    document = add_document(name="OAK_Safe-Care_policy_v3_FINAL (2).md").document
    alike = ["OAK_Safe-Care_policy_v4_FINAL.docx", "oak safecare policy.pdf", "Oak.Safe.Care.Policy.v5.pdf"]
    alike += ["LIBRARY-RULES (1).pdf", "Library, rules!.pdf"]
    assert namesakes.of(alike, trainer.user) == [[document]] * len(alike)
    assert namesakes.of(["OAK_Safe-Food_policy_v4.docx", "Library rules 2.pdf"], trainer.user) == [[], []]


def test_leave_to_upload_is_no_leave_to_rename(reviewer):
    reviewer.user.user_permissions.add(Permission.objects.get(codename="add_document"))

    def uploaded(text, title):
        sent = {"file": SimpleUploadedFile("a.md", text.encode()), "title": title}
        return reviewer.post("/api/v1/documents/", sent, format="multipart").status_code

    assert [uploaded(POLICY, "House rules"), uploaded(POLICY, "Mine"), uploaded(RULE, "Mine")] == [202, 403, 403]
    assert (title(), Edition.objects.count()) == ("House rules", 1)
    assert (uploaded(RULE, "House rules"), Edition.objects.count()) == (202, 2)
