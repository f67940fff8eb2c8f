package gridstep_probes;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;

/** Standard output, with a copy for the tape. */
public final class GridstepOutput extends FileOutputStream {
    private static final StringBuilder printed = new StringBuilder();

    public GridstepOutput(FileDescriptor out) {
        super(out);
    }

    static void install() {
        GridstepOutput out = new GridstepOutput(FileDescriptor.out);
        try {
            System.setOut(new PrintStream(out, true, System.getProperty("stdout.encoding", System.getProperty("file.encoding"))));
        } catch (IOException unknownEncoding) {
            System.setOut(new PrintStream(out, true));
        }
    }

    /** Sends what was printed since the last time, and says whether there was any. */
    static boolean collect() {
        if (printed.length() == 0) {
            return false;
        }
        GridstepTape.events.append("o ").append(printed).append('\n');
        printed.setLength(0);
        return true;
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
        super.write(bytes, from, length);
        for (int i = from; i < from + length; i++) {
            if (bytes[i] <= ' ' || bytes[i] == '%' || bytes[i] == 0x7f) {
                GridstepTape.escapeByte(printed, bytes[i]);
            } else {
                printed.append((char) bytes[i]);
            }
        }
    }
}
