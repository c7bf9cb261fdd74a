"""The site's pages by route. Each is imported when it is first opened."""

ROUTES: dict[str, str] = {
    # "route": "module:PageClass"; the empty route is the home page
    "": "tutor.flows.welcome:Home",
    "basics": "tutor.flows.welcome:Basics",
    "rules": "tutor.flows.house_rules:HouseRules",
    "drill": "tutor.flows.drill:DrillPage",
    "progress": "tutor.flows.progress:ProgressPage",
    "practice": "tutor.flows.practice:Practice",
}
