"""Plumbline inside an LMS, by LTI 1.3, SCORM or cmi5."""
