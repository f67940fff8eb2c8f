package gridstep_probes;

import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;

/** Ends the tape however the program ends, and knows its threads. */
final class GridstepEnding extends Thread implements Thread.UncaughtExceptionHandler {
    private static final int IDLE_MILLISECONDS = 1000, LONGEST_WORDS = 300;
    private static final List<Thread> knownThreads = new ArrayList<>();
    private static String studentFile;

    private GridstepEnding() {
        super("gridstep"); // or else it would take the name Thread-0
    }

    static void install() {
        GridstepTape.open();
        GridstepOutput.install();
        for (StackTraceElement call : new Throwable().getStackTrace()) {
            if (studentFile == null && !call.getClassName().startsWith("gridstep_probes.")) {
                studentFile = call.getFileName();
            }
        }
        GridstepEnding ending = new GridstepEnding();
        Thread.setDefaultUncaughtExceptionHandler(ending);
        Runtime.getRuntime().addShutdownHook(ending);
        knownThreads.add(Thread.currentThread());
    }

    @Override
    public void run() {
        if (GridstepFrame.thrown != null) { // while the main class loaded, which no handler hears of
            crash(GridstepFrame.thrown);
        } else if (GridstepFrame.top != null) { // System.exit
            GridstepFrame.top.ran();
        } else if (GridstepOutput.collect()) {
            GridstepTape.step('s', GridstepTape.lastLine);
        }
        GridstepTape.flush();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        crash(error);
        System.err.append("Exception in thread \"").append(thread.getName()).append("\" ");
        error.printStackTrace();
    }

    static void crash(Throwable error) {
        GridstepFrame top = GridstepFrame.top;
        if (GridstepTape.ended) {
            return;
        }
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        if (error instanceof StackOverflowError) {
            GridstepTape.dropUnfinished();
        } else {
            if (top != null) {
                top.endChain();
            }
            GridstepVariable.refreshAll();
            GridstepVariable.adoptOrphans();
        }
        GridstepOutput.collect();
        String words = error.getClass().getSimpleName();
        if (error.getClass().getClassLoader() == null && error.getMessage() != null && !(error instanceof NullPointerException)) {
            words = words.concat(": ").concat(error.getMessage()); // that of a null would speak of our probes
        }
        GridstepTape.die(causeOf(error), lineOf(error, top), words.substring(0, Math.min(words.length(), LONGEST_WORDS)));
    }

    private static int lineOf(Throwable error, GridstepFrame top) {
        for (StackTraceElement call : error.getStackTrace()) {
            if (studentFile != null && studentFile.equals(call.getFileName()) && call.getLineNumber() > 0) {
                return call.getLineNumber();
            }
        }
        return top == null ? GridstepTape.lastLine : top.line;
    }

    private static String causeOf(Throwable error) {
        if (error instanceof IndexOutOfBoundsException) {
            return "index";
        } else if (error instanceof StackOverflowError) {
            return "stack";
        } else if (error instanceof NullPointerException) {
            return "null";
        } else if (error instanceof OutOfMemoryError) {
            return "memory";
        } else if (error instanceof ArithmeticException && "/ by zero".equals(error.getMessage())) {
            return "divide";
        }
        StackTraceElement[] calls = error.getStackTrace();
        return error instanceof NoSuchElementException && calls.length > 0 && calls[0].getClassName().equals("java.util.Scanner") ? "input" : "error";
    }

    static void awaitNewThreads() {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (!knownThreads.contains(threads[i]) && threads[i] != Thread.currentThread()) {
                knownThreads.add(threads[i]);
                await(threads[i]);
            }
        }
    }

    private static void await(Thread thread) {
        try {
            for (long seen = -1; thread.isAlive() && (seen != GridstepTape.steps || thread.getState() == State.RUNNABLE); ) {
                seen = GridstepTape.steps;
                thread.join(IDLE_MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
