package gridstep;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** Chooses among the edits that are woven into a Java program. lab.go has the protocol. */
public final class Driver {
    public static int[] on;
    private static boolean[] reached;
    private static long steps, budget;
    private static volatile String ending;

    private static final class Stop extends Error {
        Stop(String why) {
            super(why, null, false, false);
            if (ending == null) ending = why;
        }
    }

    public static int at(int site) {
        reached[site] = true;
        if (++steps >= budget) throw new Stop("spent");
        return on[site];
    }

    public static void drop(Object value) {}

    public static void exit(int status) {
        throw new Stop(status == 0 ? "done" : "exit");
    }

    /** The arguments are the folder of the classes, the main class, the number of sites, and the names of the input files. */
    public static void main(String[] args) throws Exception {
        OutputStream results = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        System.setErr(new PrintStream(new OutputStream() {
            @Override public void write(int b) {}
        }));
        final List<String> given = Arrays.asList(args).subList(3, args.length);
        final Set<String> ours = new HashSet<>(Arrays.asList(new File(".").list()));
        for (String line : Files.readAllLines(Paths.get("jobs"))) {
            String[] job = line.split(" ");
            on = new int[Integer.parseInt(args[2])];
            reached = new boolean[on.length];
            steps = 0;
            budget = Long.parseLong(job[1]);
            ending = null;
            for (int i = 5; i < job.length; i += 2) on[Integer.parseInt(job[i])] = Integer.parseInt(job[i + 1]);
            final int room = Integer.parseInt(job[2]);
            ByteArrayOutputStream printed = new ByteArrayOutputStream() {
                @Override public void write(byte[] data, int from, int length) {
                    if (size() > room) throw new Stop("spent");
                    super.write(data, from, length);
                }
            };
            byte[] input = Files.readAllBytes(Paths.get("in" + job[0]));
            for (String name : given) Files.write(Paths.get(name), input);
            System.setIn(new ByteArrayInputStream(input));
            System.setOut(new PrintStream(printed));
            run(Paths.get(args[0]), args[1]);
            for (File file : given.isEmpty() ? new File[0] : new File(".").listFiles()) { // an answer may have gone to a file
                if (ours.contains(file.getName()) || !file.isFile()) continue;
                if (printed.size() == 0 && file.length() <= room && !given.contains(file.getName())) printed.write(Files.readAllBytes(file.toPath()));
                file.delete();
            }
            if (ending == null) ending = "done";
            if (ending.equals("spent")) printed.reset();
            StringBuilder head = new StringBuilder(ending).append(' ').append(steps).append(' ').append(printed.size());
            for (int site = 0; job[3].equals("1") && site < on.length; site++)
                if (reached[site]) head.append(' ').append(site);
            results.write(head.append('\n').toString().getBytes("UTF-8"));
            printed.writeTo(results);
            results.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    /** Loads the student's classes anew, so that their static fields start afresh. */
    private static void run(final Path folder, final String mainClass) throws InterruptedException {
        final ClassLoader loader = new ClassLoader(Driver.class.getClassLoader()) {
            @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                Class<?> known = findLoadedClass(name);
                if (known != null) return known;
                if (name.startsWith("java.") || name.startsWith("gridstep.")) return super.loadClass(name, resolve);
                try {
                    byte[] code = Files.readAllBytes(folder.resolve(name.replace('.', '/') + ".class"));
                    return defineClass(name, code, 0, code.length);
                } catch (IOException notTheirs) {
                    return super.loadClass(name, resolve);
                }
            }
        };
        new Thread(STUDENTS, new Runnable() {
            @Override public void run() {
                try {
                    Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
                    main.setAccessible(true);
                    main.invoke(null, (Object) new String[0]);
                } catch (Throwable thrown) {
                    STUDENTS.uncaughtException(null, thrown.getCause() == null ? thrown : thrown.getCause());
                }
            }
        }).start();
        for (Thread[] alive = new Thread[1]; STUDENTS.enumerate(alive) > 0; ) {
            alive[0].join(3000 + budget / 1000);
            if (alive[0].isAlive()) Runtime.getRuntime().halt(1); // a loop that passes no site
        }
    }

    private static final ThreadGroup STUDENTS = new ThreadGroup("students") {
        @Override public void uncaughtException(Thread thread, Throwable thrown) {
            if (ending == null) ending = thrown.getClass().getName();
        }
    };
}
