"""The pages of a live class. The pupils' and the teacher's have separate route tables."""
