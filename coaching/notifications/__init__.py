"""What is said in e-mails, and when."""
