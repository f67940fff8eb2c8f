package gridstep_probes;

import static gridstep_probes.GridstepTape.events;
import static gridstep_probes.GridstepValues.FLAT_ITEMS;

import gridstep_probes.GridstepValues.Kind;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** An array, a collection or an object as the tape has it at one place. The same one may be shown at several. */
final class GridstepShown {
    private static final int LEVELS = 4, GRID_ITEMS = 40, OTHER_ITEMS = 200;
    /** The lists and objects in one value: objects that point at each other multiply with each level. */
    private static final int PARTS = 2000;
    private static final Object[] NOTHING = {};
    private static int partsLeft;

    final Object thing;
    final String place;
    private final int level;
    private final Kind kind;
    private final Field[] fields;
    private int length;
    private Object[] keys = NOTHING;
    Object[] items = NOTHING;
    private GridstepShown[] parts;
    /** The variables that refer to this place, or null. */
    List<GridstepVariable> names;
    boolean gone;

    GridstepShown(Object thing, String place, int level) {
        this.thing = thing;
        this.place = place;
        this.level = level;
        kind = GridstepValues.kindOf(thing);
        fields = kind == Kind.OBJECT ? GridstepValues.fieldsOf(thing.getClass()) : null;
        read();
    }

    /** Spells a variable's whole value, and returns what follows its changes if it can have any. */
    static GridstepShown show(Object thing, int id) {
        if (GridstepValues.kindOf(thing) == Kind.PLAIN) {
            GridstepValues.spellPlain(events, thing);
            return null;
        }
        partsLeft = PARTS;
        GridstepShown shown = new GridstepShown(thing, Integer.toString(id), 0);
        shown.spell();
        return shown;
    }

    private void read() {
        try {
            readContents();
        } catch (RuntimeException e) { // such as a subList whose list has changed
            keys = items = NOTHING;
            length = -1;
        }
    }

    private void readContents() {
        if (kind == Kind.TEXT) {
            CharSequence text = (CharSequence) thing;
            items = new Object[] {text.subSequence(0, Math.min(text.length(), FLAT_ITEMS)).toString()};
        } else if (kind == Kind.ENTRY) {
            items = new Object[] {((Map.Entry<?, ?>) thing).getKey(), ((Map.Entry<?, ?>) thing).getValue()};
            length = 2;
        } else if (kind == Kind.OBJECT) {
            items = new Object[length = fields.length];
            for (int i = 0; i < length; i++) {
                items[i] = GridstepValues.read(fields[i], thing);
            }
        } else if (kind == Kind.ARRAY) {
            length = Array.getLength(thing);
            items = new Object[length == 0 ? 0 : room(element(0))];
            for (int i = 0; i < items.length; i++) {
                items[i] = element(i);
            }
        } else if (kind == Kind.COLLECTION) {
            Collection<?> all = (Collection<?>) thing;
            length = all.size();
            items = first(all, length <= GRID_ITEMS ? length : room(all.iterator().next()));
        } else {
            Map<?, ?> map = (Map<?, ?>) thing;
            length = Math.min(map.size(), OTHER_ITEMS);
            keys = first(map.keySet(), length);
            items = first(map.values(), length);
        }
    }

    private static Object[] first(Collection<?> all, int count) {
        Object[] found = new Object[count];
        Iterator<?> rest = all.iterator();
        for (int i = 0; i < count; i++) {
            found[i] = rest.next();
        }
        return found;
    }

    /** How many items are shown of a list that begins with this one. */
    private int room(Object first) {
        Kind inner = GridstepValues.kindOf(first);
        boolean isGrid = inner == Kind.COLLECTION || inner == Kind.ARRAY && Array.getLength(first) > 3;
        return Math.min(length, isGrid || level > 1 ? GRID_ITEMS : inner == Kind.PLAIN && level == 0 ? FLAT_ITEMS : OTHER_ITEMS);
    }

    /** Array.get alone would do, but it is slow. */
    private Object element(int at) {
        if (thing instanceof Object[]) {
            return ((Object[]) thing)[at];
        } else if (thing instanceof int[]) {
            return ((int[]) thing)[at];
        } else if (thing instanceof char[]) {
            return ((char[]) thing)[at];
        } else if (thing instanceof boolean[]) {
            return ((boolean[]) thing)[at];
        } else if (thing instanceof byte[]) {
            return ((byte[]) thing)[at];
        } else if (thing instanceof long[]) {
            return ((long[]) thing)[at];
        }
        return Array.get(thing, at);
    }

    private void spell() {
        parts = null;
        if (kind == Kind.TEXT) {
            GridstepValues.spellPlain(events, items[0]);
            return;
        }
        boolean hasNames = kind == Kind.MAP || kind == Kind.OBJECT;
        if (hasNames) {
            events.append("{ ");
        } else {
            events.append('[').append(length).append(' ');
        }
        for (int at = 0; at < items.length; at++) {
            if (hasNames) {
                String name = kind == Kind.MAP ? GridstepValues.words(keys[at], 0) : fields[at].getName();
                GridstepTape.escape(events, name.isEmpty() || name.equals("}") ? "'".concat(name).concat("'") : name).append(' ');
            }
            spellItem(at);
            events.append(' ');
        }
        events.append(hasNames ? '}' : ']');
    }

    private void spellItem(int at) {
        if (GridstepValues.kindOf(items[at]) == Kind.PLAIN) {
            GridstepValues.spellPlain(events, items[at]);
        } else if (level + 1 >= LEVELS || partsLeft-- <= 0) {
            events.append("~\u2026");
        } else {
            if (parts == null || parts.length <= at) {
                parts = parts == null ? new GridstepShown[items.length] : Arrays.copyOf(parts, items.length);
            }
            parts[at] = new GridstepShown(items[at], new StringBuilder(place).append('.').append(at).toString(), level + 1);
            parts[at].spell();
        }
    }

    /** Stops following this place, because it is gone or holds something else. */
    void drop() {
        gone = true;
        if (names != null) {
            GridstepVariable.orphans.addAll(names);
        }
        dropParts(0, Integer.MAX_VALUE);
    }

    private void dropParts(int from, int to) {
        for (int at = from; parts != null && at < Math.min(to, parts.length); at++) {
            if (parts[at] != null) {
                parts[at].drop();
                parts[at] = null;
            }
        }
    }

    /** The place of a thing among these parts, at any depth, or null. */
    GridstepShown find(Object wanted) {
        GridstepShown found = thing == wanted ? this : null;
        for (int at = 0; found == null && parts != null && at < parts.length; at++) {
            found = parts[at] == null ? null : parts[at].find(wanted);
        }
        return found;
    }

    void addName(GridstepVariable variable) {
        if (names == null) {
            names = new ArrayList<>();
        }
        names.add(variable);
    }

    /** Sends what has changed here and in all parts. */
    void refresh() {
        if (!isSurelyUnchanged()) {
            partsLeft = PARTS;
            sendChanges();
        }
        for (int at = 0; parts != null && at < parts.length; at++) {
            if (parts[at] != null) {
                parts[at].refresh();
            }
        }
    }

    /** The quick answer for what boards are mostly made of. */
    private boolean isSurelyUnchanged() {
        Object[] was = items;
        int at = 0;
        if (thing instanceof int[]) {
            for (int[] now = (int[]) thing; at < was.length && now[at] == (Integer) was[at]; ) {
                at++;
            }
        } else if (thing instanceof char[]) {
            for (char[] now = (char[]) thing; at < was.length && now[at] == (Character) was[at]; ) {
                at++;
            }
        } else if (thing instanceof boolean[]) {
            for (boolean[] now = (boolean[]) thing; at < was.length && now[at] == (Boolean) was[at]; ) {
                at++;
            }
        } else if (kind == Kind.ARRAY) {
            while (at < was.length && GridstepValues.same(element(at), was[at])) {
                at++;
            }
        } else if (kind == Kind.OBJECT) {
            while (at < was.length && GridstepValues.same(GridstepValues.read(fields[at], thing), was[at])) {
                at++;
            }
        } else if (thing.getClass() == ArrayList.class && ((ArrayList<?>) thing).size() == length) {
            while (at < was.length && ((ArrayList<?>) thing).get(at) == was[at]) {
                at++;
            }
        } else {
            return false;
        }
        return at == was.length;
    }

    private void sendChanges() {
        Object[] oldKeys = keys, old = items;
        int oldLength = length;
        read();
        if (length > items.length && length != oldLength) {
            length = -1; // or else each new item of a long list would send it all again
        }
        int changes = differences(items, old);
        boolean inParts;
        if (kind == Kind.TEXT) {
            inParts = changes == 0;
        } else if (kind == Kind.MAP) {
            inParts = length == oldLength && differences(keys, oldKeys) == 0;
        } else if (length == items.length && oldLength == old.length) {
            inParts = length == oldLength || changes < 2;
        } else {
            inParts = length == oldLength && items.length == old.length;
        }
        if (!inParts) {
            dropParts(0, old.length);
            events.append("= ").append(place).append(' ');
            spell();
            events.append('\n');
            return;
        }
        if (items.length < old.length) {
            dropParts(items.length, old.length);
            events.append("< ").append(place).append(' ').append(items.length).append('\n');
        }
        for (int at = changes > 0 ? 0 : old.length; at < items.length; at++) {
            if (at >= old.length || !GridstepValues.same(items[at], old[at])) {
                dropParts(at, at + 1);
                events.append("= ").append(place).append('.').append(at).append(' ');
                spellItem(at);
                events.append('\n');
            }
        }
    }

    private static int differences(Object[] a, Object[] b) {
        int count = 0;
        for (int at = Math.min(a.length, b.length) - 1; at >= 0; at--) {
            count += a[at] == b[at] || GridstepValues.same(a[at], b[at]) ? 0 : 1;
        }
        return count;
    }
}
