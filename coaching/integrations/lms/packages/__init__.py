"""SCORM and cmi5 packages."""
