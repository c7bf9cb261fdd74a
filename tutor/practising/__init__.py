"""The practice table and the drills. (`tutor.practice` is the function that shows them.)"""
