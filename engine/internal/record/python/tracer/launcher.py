"""Stands in for the student's file, which lies beside it."""

import os
import sys

here = os.path.dirname(os.path.abspath(__file__))
students_path = sys.path[:]
# Python's own folders first: a student's token.py or enum.py must not reach the tracer.
sys.path[:] = sorted(sys.path + [here], key=lambda folder: not folder.startswith(sys.base_prefix))
import gridstep_run

sys.path[:] = students_path
gridstep_run.main(os.path.join(here, "gridstep_student.txt"))
