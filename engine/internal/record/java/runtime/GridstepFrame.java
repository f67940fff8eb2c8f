package gridstep_probes;

import static gridstep_probes.GridstepTape.events;

import java.util.ArrayList;
import java.util.List;

/** One call, and the probes in it. An exception leaves its frames open, for a crash to show; the next probe closes them. */
public final class GridstepFrame {
    private static final char NOT_WHOLE = '-';

    static GridstepFrame top;
    /** The exception that is on its way out of the top frame, or null. */
    static Throwable thrown;

    static {
        GridstepEnding.install();
    }

    private final GridstepFrame caller = top;
    private final Thread thread = Thread.currentThread();
    /** By slot, which the rewriter gives out as a stack. A jump to a case leaves gaps. */
    private final List<GridstepVariable> variables = new ArrayList<>();
    /** The chains of indices that are not yet whole, the innermost last. */
    private final List<StringBuilder> chains = new ArrayList<>(0);
    int line;
    private boolean failed, mayChange, stepIsDue, broke, startsThread;

    /** Called when a class begins to load, so that reading its fields cannot make it load sooner. */
    public static void statics(Class<?> type) {
        GridstepVariable.newStatics.addAll(GridstepValues.declaredFields(type, true));
    }

    public GridstepFrame(String name, int line) {
        if (GridstepTape.ended) {
            return;
        }
        if (caller != null && caller.thread != thread && !caller.startsThread) {
            GridstepTape.abandon();
            return;
        }
        this.line = line;
        GridstepVariable.declareNewStatics();
        GridstepVariable.refreshAll();
        events.append("c ").append(caller == null ? 0 : caller.line).append(' ').append(name).append('\n');
        top = this;
    }

    /** Makes this the top frame, and says whether the tape goes on. */
    private boolean resume() {
        if (thrown instanceof StackOverflowError) { // it may have struck in a probe, so nothing can be trusted
            GridstepEnding.crash(thrown);
        } else if (top != this && !GridstepTape.ended) {
            while (top != this && top != null && top.failed) {
                top.close();
            }
            thrown = null;
            mayChange = true;
            if (top != this) {
                GridstepTape.abandon();
            }
        }
        return !GridstepTape.ended;
    }

    /** Comes before a statement that can change only local variables, with the number of slots in scope. */
    public GridstepFrame at(int line, int slots) {
        if (resume()) {
            if (stepIsDue) {
                ran();
            }
            this.line = line;
            chains.clear();
            while (variables.size() > slots) {
                clear(variables.size() - 1);
                variables.remove(variables.size() - 1);
            }
        }
        return this;
    }

    /** The same before any other statement. */
    public GridstepFrame busyAt(int line, int slots) {
        at(line, slots).mayChange = true;
        return this;
    }

    private void clear(int slot) {
        GridstepVariable variable = variables.set(slot, null);
        if (variable != null) {
            variable.close(true);
        }
    }

    public GridstepFrame set(int slot, String name, Object value) {
        if (!resume()) {
            return this;
        }
        while (variables.size() <= slot) {
            variables.add(null);
        }
        GridstepVariable variable = variables.get(slot);
        if (variable != null && variable.name.equals(name)) {
            variable.set(value);
        } else if (slot > 0 || !name.equals("this") || GridstepValues.kindOf(value) != GridstepValues.Kind.PLAIN) {
            clear(slot);
            variables.set(slot, new GridstepVariable(name, value, null));
        }
        return this;
    }

    /** Declares a variable with no value, unless it is there already. */
    public GridstepFrame unset(int slot, String name) {
        return slot < variables.size() && variables.get(slot) != null ? this : set(slot, name, GridstepValues.UNSET);
    }

    /** Stands around an assignment that may not happen. */
    public <T> T pass(int slot, String name, T value) {
        set(slot, name, value);
        return value;
    }

    boolean step(char kind) {
        if (!resume()) {
            return false;
        }
        GridstepVariable.declareNewStatics();
        if (mayChange) {
            GridstepVariable.refreshAll();
        }
        GridstepVariable.adoptOrphans();
        GridstepOutput.collect();
        mayChange = stepIsDue = false;
        GridstepTape.step(kind, line);
        return true;
    }

    public boolean entered() {
        return step('e');
    }

    public boolean ran() {
        return step('s');
    }

    public boolean held() {
        return step('t');
    }

    public boolean fell() {
        return step('f');
    }

    /** Lets probes that make no step stand in a condition. */
    public boolean go() {
        return true;
    }

    /** For a return or a switch, after which no probe can stand: the next probe makes its step. */
    public void runs() {
        stepIsDue = true;
    }

    /** For a break out of a foreach, which then has not run out. */
    public void breaks() {
        broke = ran();
    }

    public void ranOut() {
        if (!broke) {
            fell();
        }
        broke = false;
    }

    public GridstepFrame caught() {
        stepIsDue = false;
        return this;
    }

    public void startsThread() {
        startsThread = true;
    }

    /** The tape has one stack, so whoever starts a thread waits for as long as that one makes steps. */
    public GridstepFrame awaitThread() {
        GridstepEnding.awaitNewThreads();
        startsThread = false;
        return this;
    }

    public void threw(Throwable error) {
        failed = true;
        thrown = error;
    }

    public void leave() {
        if (!failed && resume()) {
            if (stepIsDue) {
                ran();
            }
            close();
        }
    }

    private void close() {
        for (int slot = variables.size() - 1; slot >= 0; slot--) {
            if (variables.get(slot) != null) {
                variables.get(slot).close(false);
            }
        }
        top = caller;
        if (caller != null) {
            caller.mayChange = true;
        }
        events.append("r\n");
    }

    // The indices of a chain such as a[i][j]. The event is "i a" or "w a".

    public <T> T only(String event, T index) {
        first(event, index);
        endChain();
        return index;
    }

    public <T> T first(String event, T index) {
        chains.add(new StringBuilder(event));
        return next(index);
    }

    public <T> T next(T index) {
        if (!chains.isEmpty()) {
            StringBuilder chain = chains.get(chains.size() - 1);
            if (index instanceof Integer || index instanceof Character || index instanceof Short || index instanceof Byte) {
                chain.append(' ').append(index instanceof Character ? (Character) index : ((Number) index).intValue());
            } else {
                chain.setCharAt(0, NOT_WHOLE);
            }
        }
        return index;
    }

    public <T> T last(T index) {
        next(index);
        endChain();
        return index;
    }

    /** Sends the innermost open chain, if there is one. */
    boolean endChain() {
        if (chains.isEmpty()) {
            return false;
        }
        StringBuilder chain = chains.remove(chains.size() - 1);
        if (chain.charAt(0) != NOT_WHOLE && top == this && !GridstepTape.ended) {
            events.append(chain).append('\n');
        }
        return true;
    }
}
