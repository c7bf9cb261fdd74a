"""The simulation, as plain typed functions that `tutor.ai.compiled` hands to numba.

They also run uncompiled, which is how Medium plays and the first hand is dealt before numba loads.
Whatever decides a move uses only integers and exactly rounded floating-point operations (+, -, *,
/ and square root), so that every processor gives the same answer.
"""
