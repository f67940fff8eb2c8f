package gridstep_probes;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The tape's file. No class of the runtime uses lambdas or + on strings, which slow the start. */
final class GridstepTape {
    private static final int EAGER_STEPS = 1000, STEPS_A_FLUSH = 100;
    private static final long STEPS_ALLOWED = Long.parseLong(System.getenv("GRIDSTEP_STEPS"));

    static final StringBuilder events = new StringBuilder();
    static boolean ended;
    static volatile long steps;
    static int lastLine = 1;
    /** The length of the events up to the last step. */
    private static int whole;
    private static FileOutputStream file;

    static void open() {
        try {
            file = new FileOutputStream(System.getenv("GRIDSTEP_TAPE"), true);
        } catch (IOException e) {
            ended = true;
        }
    }

    static void step(char kind, int line) {
        whole = events.append(kind).append(' ').append(line).append('\n').length();
        lastLine = line;
        if (++steps >= STEPS_ALLOWED) {
            die("steps", line, "");
            Runtime.getRuntime().halt(1);
        } else if (steps < EAGER_STEPS || steps % STEPS_A_FLUSH == 0) {
            flush();
        }
    }

    /** Forgets what came after the last step, which may stop in the middle of an event. */
    static void dropUnfinished() {
        events.setLength(whole);
    }

    static void die(String cause, int line, String words) {
        escape(events.append("! ").append(cause).append(' ').append(line).append(' '), words).append('\n');
        flush();
        ended = true;
    }

    /** Empties the tape, which cannot tell of two threads that run at once. */
    static void abandon() {
        ended = true;
        try {
            new FileOutputStream(System.getenv("GRIDSTEP_TAPE")).close();
        } catch (IOException e) {
            Runtime.getRuntime().halt(1);
        }
    }

    static void flush() {
        try {
            if (!ended) {
                file.write(events.toString().getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            ended = true;
        }
        whole = 0;
        events.setLength(0);
    }

    static StringBuilder escape(StringBuilder out, String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c <= ' ' || c == '%' || c == 0x7f) {
                escapeByte(out, c);
            } else {
                out.append(c);
            }
        }
        return out;
    }

    static void escapeByte(StringBuilder out, int code) {
        out.append('%').append(Character.forDigit(code >> 4 & 15, 16)).append(Character.forDigit(code & 15, 16));
    }
}
