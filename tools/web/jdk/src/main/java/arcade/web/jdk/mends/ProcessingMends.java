package arcade.web.jdk.mends;

import java.io.InputStream;
import java.io.OutputStream;
import processing.core.PGraphics;
import processing.data.Table;

/** The changes to Processing that no subclass can make. */
final class ProcessingMends {
  private static final String NO_ODS = "A page cannot use an ODS file. Save the table as CSV.";

  private ProcessingMends() {}

  /** Processing's own warning would link String.format into every game. */
  @Mends("processing/core/PApplet")
  abstract static class PAppletMend {
    void smoothWarning(String method) {
      PGraphics.showWarning(method + "() can only be used inside settings()");
    }
  }

  /** Processing's own could also make a missing letter's picture, with AWT. */
  @Mends("processing/core/PFont")
  abstract static class PFontMend {
    protected abstract int indexActual(char letter);

    protected int index(char letter) {
      return indexActual(letter);
    }
  }

  /** An ODS file needs XML, and Processing would set the types of a long table in threads. */
  @Mends("processing/data/Table")
  abstract static class TableMend {
    protected abstract void ensureColumn(int column);

    public abstract void setColumnTitles(String[] titles);

    public abstract void setColumnType(int column, String type);

    protected void odsParse(InputStream input, String worksheet, boolean header) {
      throw new IllegalArgumentException(NO_ODS);
    }

    protected void saveODS(OutputStream output) {
      throw new IllegalArgumentException(NO_ODS);
    }

    public void setColumnTypes(Table dictionary) {
      boolean titled = dictionary.hasColumnTitles();
      ensureColumn(dictionary.getRowCount() - 1);
      setColumnTitles(dictionary.getStringColumn(titled ? dictionary.getColumnIndex("title") : 0));
      String[] types = dictionary.getStringColumn(titled ? dictionary.getColumnIndex("type") : 1);
      for (int column = 0; column < types.length; column++) {
        setColumnType(column, types[column]);
      }
    }
  }

  /** Only SVG files name pictures, and reading those needs files and AWT. */
  @Mends("processing/core/PShape")
  abstract static class PShapeMend {
    void loadImage(PGraphics canvas) {}
  }
}
