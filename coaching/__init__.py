"""The Django project: settings, accounts, notifications, operations, and the core that the apps share."""
