//! The parts of SVG that every picture needs.

/// A picture on white. Each line of `body` must end in a line break.
pub(crate) fn document(width: f64, height: f64, body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{body}</svg>\n"
    )
}

/// Plain text, with its baseline at `y`. Each of `attributes` starts with a space.
pub(crate) fn text([x, y]: [f64; 2], attributes: &str, content: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}'{attributes}>{}</text>", escape(content))
}

/// Lines of one colour and width.
pub(crate) fn stroke(colour: &str, width: f64, path: &str) -> String {
    format!("<path stroke='{colour}' stroke-width='{width:.1}' d='{path}'/>")
}

fn escape(content: &str) -> String {
    content.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    #[test]
    fn text_stays_text() {
        let element = super::text([1.0, 2.0], "", "Table<&str>");
        assert_eq!(element, "<text x='1.0' y='2.0'>Table&lt;&amp;str&gt;</text>");
    }
}
