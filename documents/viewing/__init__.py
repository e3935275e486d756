"""Drawing a document as it looks. These modules use no database, and files are opened only in the capped child."""
