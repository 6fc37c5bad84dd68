//! Lines up the tables that `odds` and `sim` print.

use unicode_width::UnicodeWidthStr;

/// Indented rows, with the first column set left and the figures right.
pub fn columns<const N: usize>(heading: [String; N], rows: Vec<[String; N]>) -> Vec<String> {
    lined_up(&[&heading, rows.as_flattened()].concat(), N)
}

fn lined_up(cells: &[String], columns: usize) -> Vec<String> {
    let mut widths = vec![0; columns];
    for row in cells.chunks(columns) {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in cells.chunks(columns) {
        let mut line = String::new();
        for (at, cell) in row.iter().enumerate() {
            let gap = " ".repeat(widths[at] - cell.width());
            if at == 0 {
                line += &format!("  {cell}{gap}");
            } else {
                line += &format!("  {gap}{cell}");
            }
        }
        lines.push(line);
    }
    lines
}
