"""The site's pages by route. Each is imported when it is first opened."""

ROUTES: dict[str, str] = {
    # "route": "module:PageClass"; the empty route is the home page
    "": "tutor.flows.welcome:Home",
    "basics": "tutor.flows.welcome:Basics",
    "rules": "tutor.flows.house_rules:HouseRules",
    "people": "tutor.flows.people:PeoplePage",
    "drill": "tutor.flows.drill:DrillPage",
    "progress": "tutor.flows.progress:ProgressPage",
    "play": "tutor.flows.play.game:PlayPage",
    "daily": "tutor.flows.play.daily:DailyPage",
    "hand": "tutor.flows.play.hand:HandPage",
    "review": "tutor.flows.play.review:ReviewPage",
    "practice": "tutor.flows.practice:Practice",
    "teach": "tutor.flows.teaching.teach:Teach",
    "teach/lesson": "tutor.flows.teaching.lesson:TeachLesson",
    "teach/make": "tutor.flows.teaching.make:MakeLesson",
    "teach/paper": "tutor.flows.teaching.paper:Paper",
    "teach/settle": "tutor.flows.teaching.settling:SettlePage",
    "homework": "tutor.flows.teaching.homework:Homework",
    "report": "tutor.flows.teaching.report:ReportPage",
    "analyse": "tutor.flows.analyser.page:Analyser",
    "chart": "tutor.flows.chart:Chart",
    "course": "tutor.flows.course.pages:course",
}
