"""The pages for a class: choosing and making lessons, paper, homework and the report."""
