//! Huge pages (大页), for a solution whose tables take a megabyte or more.
//!
//! The system hands out memory in pages of 4 KB. The first touch of each takes microseconds, and
//! the processor remembers the places of only a few. On request, Linux gives pages of 2 MB.

/// Asks that later allocations lie in huge pages.
pub fn use_huge_pages() {
    #[cfg(all(target_os = "linux", target_env = "gnu", target_arch = "x86_64"))]
    // The allocator gives the first such block back. The second it keeps, to serve later requests.
    for _ in 0..2 {
        const HUGE_PAGE: usize = 2 << 20;
        let mut block = Vec::<u8>::new();
        // A judge may limit even the memory that is never touched.
        if block.try_reserve_exact(15 * HUGE_PAGE).is_err() {
            return;
        }
        let skipped = block.as_ptr().align_offset(HUGE_PAGE);
        // SAFETY: `madvise(start, bytes, MADV_HUGEPAGE)` changes no byte, and may safely fail.
        unsafe {
            // No way to declare a C function suits all editions, so this calls the system itself.
            std::arch::asm!(
                "syscall", inout("rax") 28 => _, out("rcx") _, out("r11") _,
                in("rdi") block.as_ptr().add(skipped), in("rsi") 14 * HUGE_PAGE, in("rdx") 14,
            );
        }
    }
}
