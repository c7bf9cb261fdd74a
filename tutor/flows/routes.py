"""The site's pages by route. Each is imported when it is first opened."""

ROUTES: dict[str, str] = {
    # "route": "module:PageClass"; the empty route is the home page
}
