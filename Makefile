.PHONY: fonts

fonts:
	/usr/bin/python3 ui/internal/fonts/cut.py
