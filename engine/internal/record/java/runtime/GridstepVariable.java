package gridstep_probes;

import static gridstep_probes.GridstepTape.events;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A local variable or a static field. */
final class GridstepVariable {
    /** In a deep recursion, only so many of the oldest and the newest owners are looked at in each step. */
    private static final int OWNERS_WATCHED = 48;

    /** The second names whose place now holds something else. */
    static final List<GridstepVariable> orphans = new ArrayList<>();
    static final List<Field> newStatics = new ArrayList<>();
    private static final List<GridstepVariable> statics = new ArrayList<>();
    /** The locals that have a list or an object shown, the oldest first. */
    private static final List<GridstepVariable> owners = new ArrayList<>();
    private static final BitSet usedIds = new BitSet();
    private static long ages;

    final String name;
    private final Field field;
    private final int id = usedIds.nextClearBit(1);
    private final long age = ages++;
    private Object value;
    private GridstepShown shown;
    /** The place that it is a second name for. */
    private GridstepShown target;

    GridstepVariable(String name, Object value, Field field) {
        this.name = name;
        this.field = field;
        usedIds.set(id);
        events.append(field == null ? "v " : "g ").append(id).append(' ').append(name).append(' ');
        take(value);
    }

    void set(Object now) {
        if (!GridstepValues.same(value, now)) {
            send(now);
        }
    }

    private void send(Object now) {
        release();
        events.append("= ").append(id).append(' ');
        take(now);
    }

    private void take(Object now) {
        value = now;
        if (GridstepValues.kindOf(now) != GridstepValues.Kind.PLAIN) {
            target = placeAmong(statics);
            target = target == null && field == null ? placeAmong(owners) : target;
        }
        if (target != null) {
            target.addName(this);
            events.append('&').append(target.place);
        } else if ((shown = GridstepShown.show(now, id)) != null && field == null) {
            int at = owners.size();
            while (at > 0 && owners.get(at - 1).age > age) {
                at--;
            }
            owners.add(at, this);
        }
        events.append('\n');
    }

    private GridstepShown placeAmong(List<GridstepVariable> variables) {
        for (int i = 0; i < variables.size(); i = nextWatched(variables, i)) {
            GridstepVariable other = variables.get(i);
            GridstepShown found = other.shown == null || field != null && other.age > age ? null : other.shown.find(value);
            if (found != null && (other.age < age || other.field != null)) {
                return found;
            }
        }
        return null;
    }

    private static int nextWatched(List<GridstepVariable> variables, int i) {
        return variables == statics || i < OWNERS_WATCHED ? i + 1 : Math.max(i + 1, variables.size() - OWNERS_WATCHED);
    }

    private void release() {
        if (shown != null) {
            shown.drop();
            if (field == null) {
                owners.remove(owners.lastIndexOf(this));
            }
        } else if (target != null) {
            target.names.remove(target.names.lastIndexOf(this));
        }
        shown = target = null;
    }

    void close(boolean alone) {
        release();
        usedIds.clear(id);
        if (alone) {
            events.append("x ").append(id).append('\n');
        }
    }

    /** Sends what has changed in the static fields, and inside all lists and objects. */
    static void refreshAll() {
        for (int i = 0; i < statics.size(); i++) {
            GridstepVariable variable = statics.get(i);
            variable.set(GridstepValues.read(variable.field, null));
            if (variable.shown != null) {
                variable.shown.refresh();
            }
        }
        for (int i = 0; i < owners.size(); i = nextWatched(owners, i)) {
            owners.get(i).shown.refresh();
        }
    }

    static void declareNewStatics() {
        while (!newStatics.isEmpty()) {
            Field field = newStatics.remove(0);
            String name = field.getName();
            for (GridstepVariable other : statics) {
                name = other.name.equals(name) ? field.getDeclaringClass().getSimpleName().concat(".").concat(name) : name;
            }
            statics.add(new GridstepVariable(name, GridstepValues.read(field, null), field));
        }
    }

    /** Gives a value of its own, or another place, to each second name whose place is gone. */
    static void adoptOrphans() {
        for (int i = 0; i < orphans.size(); i++) {
            GridstepVariable variable = orphans.get(i);
            if (variable.target != null && variable.target.gone) {
                variable.send(variable.value);
            }
        }
        orphans.clear();
    }
}
