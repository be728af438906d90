package dev.oriel.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.oriel.SpinField;
import dev.oriel.WorldSpec;
import dev.oriel.internal.util.Outputs;
import dev.oriel.model.Spins;
import dev.oriel.run.InvalidInputException;
import dev.oriel.run.Progress;
import dev.oriel.space.Box;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Writes a flat box as a map for the Tiled editor, and for the game engines that load its format. The map has one layer,
 * in CSV, whose top row is the lowest y. A tile's id is its spin's index plus 1, and 0 stands for no site. The map records
 * its spec and box, for {@link Specs#read}.
 */
public final class Tmx {
    /** The most tiles along a side. */
    public static final int MAX_SIDE = 1_000_000;

    private Tmx() {}

    /** A sprite sheet, as a map refers to it. */
    private record Sheet(Path file, int tileSize, int columns, int rows) {}

    /** Samples and writes a map that refers to a tileset's file by a relative path. Progress is counted in sites. */
    public static void write(SpinField field, Box box, Tileset tileset, Path file, Progress progress)
            throws IOException {
        tileset.check(field.spins());
        Sheet sheet = new Sheet(tileset.file(), tileset.tileSize(), tileset.columns(), tileset.rows());
        write(field, box, sheet, file, progress, () -> {});
    }

    /**
     * Samples and writes a map, and beside it a sheet of the spins' colours: {@code NAME.tileset.png} for {@code
     * NAME.tmx}. If another picture has that name, such as a sheet that was painted over, the new one gets a number.
     *
     * @return the sheet's file
     */
    public static Path write(SpinField field, Box box, int tileSize, Path file, Progress progress) throws IOException {
        Tileset.checkTileSize(tileSize);
        byte[] png = colours(field.spins(), tileSize);
        Path beside = freeName(file, png);
        Sheet sheet = new Sheet(beside, tileSize, field.spins().count(), 1);
        write(field, box, sheet, file, progress, () -> Outputs.write(beside, out -> out.write(png)));
        return beside;
    }

    /** Throws {@link InvalidInputException} unless a map can show a box. */
    public static void check(Box box) {
        if (!box.equals(box.slice()) || Arrays.stream(box.size()).anyMatch(side -> side > MAX_SIDE)) {
            throw new InvalidInputException(
                    "a Tiled map shows a flat box of at most " + MAX_SIDE + " sites a side, unlike " + box);
        }
    }

    private static void write(
            SpinField field, Box box, Sheet sheet, Path file, Progress progress, Outputs.Step writeSheet)
            throws IOException {
        field.lattice().checkDimension(box.dimension(), "the box");
        check(box);
        Outputs.checkRoom(file, 2 * box.volume());
        String head = head(field, box, sheet, relative(sheet.file(), Outputs.folderOf(file)));
        Outputs.write(file, out -> {
            out.write(head.getBytes(UTF_8));
            writeIds(field, box, out, progress);
            out.write("\n</data>\n </layer>\n</map>\n".getBytes(UTF_8));
            writeSheet.run();
        });
    }

    private static String head(SpinField field, Box box, Sheet sheet, String source) {
        StringBuilder properties = new StringBuilder();
        Specs.labels(field.origin().map(WorldSpec::toText), box)
                .forEach((key, text) ->
                        properties.append("  <property name=\"" + key + "\" value=\"" + escape(text) + "\"/>\n"));
        StringBuilder tiles = new StringBuilder();
        for (int index = 0; index < field.spins().count(); index++) {
            tiles.append("  <tile id=\"" + index + "\" type=\""
                    + escape(field.spins().names().get(index)) + "\"/>\n");
        }
        return String.format(
                Locale.ROOT,
                """
                <?xml version="1.0" encoding="UTF-8"?>
                <map version="1.10" orientation="orthogonal" renderorder="right-down" width="%1$d" height="%2$d" \
                tilewidth="%3$d" tileheight="%3$d" infinite="0" nextlayerid="2" nextobjectid="1">
                 <properties>
                %4$s </properties>
                 <tileset firstgid="1" name="spins" tilewidth="%3$d" tileheight="%3$d" tilecount="%5$d" columns="%6$d">
                  <image source="%7$s" width="%8$d" height="%9$d"/>
                %10$s </tileset>
                 <layer id="1" name="spins" width="%1$d" height="%2$d">
                  <data encoding="csv">
                """,
                box.size(0),
                box.volume() / box.size(0),
                sheet.tileSize(),
                properties,
                sheet.columns() * sheet.rows(),
                sheet.columns(),
                escape(source),
                sheet.columns() * sheet.tileSize(),
                sheet.rows() * sheet.tileSize(),
                tiles);
    }

    /** Unlike plain CSV, every line but the last ends in a comma. */
    private static void writeIds(SpinField field, Box box, OutputStream out, Progress progress) throws IOException {
        int width = (int) box.size(0);
        byte[] line = new byte[3 * width + 2];
        boolean[] first = {true};
        Bands.forEachRow(field, box, (byte) -1, progress, row -> {
            int end = 0;
            for (int x = 0; x < width; x++) {
                line[end++] = ',';
                if (x == 0) {
                    line[end++] = '\n';
                }
                end = Csv.append(row[x] + 1, line, end);
            }
            int start = first[0] ? 2 : 0;
            first[0] = false;
            out.write(line, start, end - start);
        });
    }

    private static byte[] colours(Spins spins, int tileSize) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        int width = spins.count() * tileSize;
        int[] row = new int[width];
        Arrays.setAll(row, x -> 0xFF000000 | spins.colours().get(x / tileSize));
        try (PngEncoder encoder = PngEncoder.argb(png, width, tileSize, Map.of())) {
            for (int y = 0; y < tileSize; y++) {
                encoder.writeRow(row, 0);
            }
            encoder.finish();
        }
        return png.toByteArray();
    }

    /** Returns the first name for a map's sheet that is not taken, or that holds these very bytes. */
    private static Path freeName(Path map, byte[] png) throws IOException {
        String stem = String.valueOf(map.getFileName()).replaceFirst("(?i)\\.tmx$", "");
        for (int number = 1; ; number++) {
            Path name = map.resolveSibling(stem + ".tileset" + (number == 1 ? "" : "-" + number) + ".png");
            if (!Files.exists(name)
                    || (Files.size(name) == png.length && Arrays.equals(Files.readAllBytes(name), png))) {
                return name;
            }
        }
    }

    /** Tiled would take a path that starts like {@code a:b} for a URL. */
    private static String relative(Path sheet, Path folder) throws IOException {
        Path from = folder.toRealPath();
        Path to = Outputs.folderOf(sheet).toRealPath().resolve(sheet.getFileName());
        Path path = from.getRoot().equals(to.getRoot()) ? from.relativize(to) : to;
        String text = path.toString().replace(File.separatorChar, '/');
        return !path.isAbsolute() && text.contains(":") ? "./" + text : text;
    }

    /** Returns text for an attribute. Characters that XML cannot hold become U+FFFD. */
    private static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        text.codePoints().forEach(c -> {
            if ("\t\n\r\"&<>".indexOf(c) >= 0) {
                escaped.append("&#").append(c).append(';');
            } else {
                escaped.appendCodePoint(c < ' ' || c == 0xFFFE || c == 0xFFFF ? 0xFFFD : c);
            }
        });
        return escaped.toString();
    }

    /** Returns the properties of a map itself. Tiled saves a value of several lines as the element's text. */
    static Map<String, String> properties(String xml) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        Map<String, String> properties = new HashMap<>();
        try {
            XMLStreamReader in = factory.createXMLStreamReader(new StringReader(xml));
            while (in.hasNext() && !(in.isStartElement() && in.getLocalName().equals("tileset"))) {
                if (in.next() == XMLStreamReader.START_ELEMENT
                        && in.getLocalName().equals("property")) {
                    String name = String.valueOf(in.getAttributeValue(null, "name"));
                    String value = in.getAttributeValue(null, "value");
                    if (name.startsWith("oriel-")) {
                        properties.put(name, value != null ? value : in.getElementText());
                    }
                }
            }
        } catch (XMLStreamException e) {
            throw new InvalidInputException("it is damaged XML", e);
        }
        return properties;
    }
}
