"""A live class's records: one SQLite file that the teacher's and the pupils' kernels share."""
