"""The values in a Word form. mammoth reads its check boxes, and whatever is typed in."""

from documents.parsing.attributes import is_true, whole_number
from documents.parsing.office.archive import Element
from documents.parsing.office.word import runs
from documents.parsing.office.word.styles import W, value_at


def write_out(root: Element) -> None:
    for control in list(root.iter(f"{W}sdt")):
        # "Click here to enter text" is no value. A box stays, since an unticked one may be its own placeholder.
        if is_true(value_at(control, "sdtPr/showingPlcHdr")) and control.find(f"{W}sdtPr/{{*}}checkbox") is None:
            for run in control.findall(f"{W}sdtContent//{W}r"):
                runs.empty(run)
    for field in root.findall(f".//{W}fldChar"):
        if (choices := field.find(f"{W}ffData/{W}ddList")) is not None and not _shows_a_result(field):
            entries = [entry.get(f"{W}val", "") for entry in choices.iterfind(f"{W}listEntry")]
            chosen = whole_number(value_at(choices, "result") or value_at(choices, "default"), 0)
            field.addprevious(runs.text_element("".join(entries[chosen : chosen + 1])))


def _shows_a_result(field: Element) -> bool:
    """Word stores only the number of the choice, but other programs write it out too."""
    for run in next(field.iterancestors()).itersiblings():
        if run.find(f"{W}fldChar[@{W}fldCharType='end']") is not None:
            break
        if (run.findtext(f"{W}t") or "").strip():
            return True
    return False
