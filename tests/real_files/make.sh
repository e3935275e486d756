#!/usr/bin/env bash
# Makes the files in made/ from our own text in sources/. It needs LibreOffice, Chromium, pandoc, poppler and uv.
# They were last made with LibreOffice 7.4, Chromium 156, pandoc 2.17 and poppler 22.12.
set -euo pipefail
cd "$(dirname "$0")"
sources=$PWD/sources made=$PWD/made work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
rm -rf "$made" && mkdir "$made" && cd "$work"

# office FILE FORMAT NAME [FLAGS] has LibreOffice open a file and save it as NAME.
office() {
  soffice "-env:UserInstallation=file://$work/profile" --headless "${@:4}" --convert-to "$2" --outdir out "$1" >/dev/null
  mv out/* "$made/$3"
}

for format in docx odt epub; do pandoc "$sources/rules.md" -o "$made/rules-pandoc.$format"; done
pandoc "$sources/rules.md" --standalone -o "$made/rules-pandoc.html"
pandoc "$sources/rules.md" --standalone -t gfm -o "$made/rules-pandoc.md"
pandoc "$sources/slides.md" -o "$made/slides-pandoc.pptx"

for format in docx epub html pdf; do office "$made/rules-pandoc.odt" $format rules-libreoffice.$format; done
office "$made/rules-pandoc.docx" odt rules-libreoffice.odt
office "$made/rules-pandoc.odt" "txt:Text (encoded):UNICODE,CRLF" rules-libreoffice.txt
office "$made/rules-pandoc.odt" doc old-libreoffice.doc
office "$made/rules-pandoc.odt" 'pdf:writer_pdf_Export:{"EncryptFile":{"type":"boolean","value":"true"},"DocumentOpenPassword":{"type":"string","value":"sesame"}}' locked-libreoffice.pdf
office "$made/slides-pandoc.pptx" pptx slides-libreoffice.pptx
for format in odt docx; do office "$sources/depot.fodt" $format depot-libreoffice.$format; done
pdftoppm -r 100 -gray -png -singlefile -H 520 "$made/rules-libreoffice.pdf" page
office page.png pdf scan-libreoffice.pdf
office "$sources/right-to-left.html" pdf right-to-left-libreoffice.pdf "--infilter=HTML (StarWriter)"
chromium --headless --no-pdf-header-footer --print-to-pdf="$made/right-to-left-chromium.pdf" "$sources/right-to-left.html"

# The CSV files have semicolons and are in Windows-1252, as Excel saves them in much of Europe.
for table in fines bank staff marked; do
  office "$sources/$table.csv" xlsx $table-libreoffice.xlsx --infilter=CSV:44,34,76,1,,1033,false,true
  office "$made/$table-libreoffice.xlsx" "csv:Text - txt - csv (StarCalc):59,34,1" $table-libreoffice.csv
done
rm "$made/marked-libreoffice.xlsx"
office "$sources/quiz.gift" "txt:Text (encoded):UTF8,CRLF" quiz-libreoffice-gift.txt "--infilter=Text (encoded):UTF8"

uv run --no-project --with qti-package-maker==26.7.14 --with moodlexport==0.0.32 "$sources/quiz.py"
mv quiz-* "$made"
