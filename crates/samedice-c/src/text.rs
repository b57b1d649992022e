//! Text that comes from C.

use crate::error::{Error, Result};

pub(crate) fn utf8<'a>(bytes: &'a [u8], name: &str) -> Result<&'a str> {
    str::from_utf8(bytes).map_err(|error| {
        Error::invalid(format_args!("{name} is not UTF-8 at byte {}", error.valid_up_to()))
    })
}

/// A file's text, without the byte-order mark that some editors add, or the NUL that `sizeof` does.
pub(crate) fn document<'a>(bytes: &'a [u8], name: &str) -> Result<&'a str> {
    let text = utf8(bytes, name)?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let text = text.strip_suffix('\0').unwrap_or(text);
    if text.trim().is_empty() {
        return Err(Error::invalid(format_args!("{name} is empty")));
    }
    Ok(text)
}
