//! A program written against release 1 keeps working. These files compile and pass against that
//! release too, so they are added to, and never changed to suit a later one.

mod results;
mod signatures;
