/* Takes the place of the console header of Windows, and never waits for a key. */
#pragma once
static __inline__ int getch(void) { return '\r'; }
static __inline__ int _getch(void) { return '\r'; }
static __inline__ int getche(void) { return '\r'; }
static __inline__ int _getche(void) { return '\r'; }
static __inline__ int kbhit(void) { return 1; }
static __inline__ int _kbhit(void) { return 1; }
static __inline__ void clrscr(void) {}
