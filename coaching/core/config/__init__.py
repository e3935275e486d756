"""What the settings are made from: the environment, the installation's folder and the log's format."""
