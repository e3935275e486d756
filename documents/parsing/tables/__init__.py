"""From the cells of a table or a sheet to its rows of text, labelled with the column names."""
