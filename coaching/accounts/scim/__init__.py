"""The directory: people, groups and managers by SCIM 2."""
