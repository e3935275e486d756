"""The organisation's name, logo, colour and signatory, and whose a page, an e-mail or a certificate carries."""
