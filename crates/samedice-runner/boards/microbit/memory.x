/* An nRF51822. Its 16 KB of RAM start with the stack, so that an overflow runs into unmapped
   addresses and faults, where it would otherwise quietly damage the heap. */
MEMORY
{
  FLASH : ORIGIN = 0, LENGTH = 256K
  STACK : ORIGIN = 0x20000000, LENGTH = 9K
  RAM : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 16K - LENGTH(STACK)
}

_stack_start = ORIGIN(STACK) + LENGTH(STACK);
_stack_end = ORIGIN(STACK);
