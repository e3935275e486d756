"""Downloads and converts the models before the tests, which would otherwise all wait for the first to do it."""

import os
import tempfile

import django

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"DJANGO_SETTINGS_MODULE": "coaching.settings", "PLUMBLINE_HOME": home}
        django.setup()
        from coaching.programmes import certificate_fonts
        from documents import encoders
        from documents.encoders import grammar

        encoders.usual().prepare(print)
        encoders.multilingual().prepare(print)
        grammar.installed()
        certificate_fonts.install(print)
