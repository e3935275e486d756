"""How assessments behave, and putting them right: simulating, measuring, calibrating and regrading."""
