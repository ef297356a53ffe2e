//! Adjacency lists (邻接表), packed one after another into a single array.
//!
//! A `Vec` per vertex costs an allocation each and scatters the lists through memory. Counting
//! first tells where each list must lie, so two allocations serve the whole graph.

/// For each vertex, the edges that leave it.
pub struct Adjacency<Edge> {
    /// Vertex v owns `edges[starts[v]..starts[v + 1]]`.
    starts: Vec<u32>,
    edges: Vec<Edge>,
}

impl<Edge: Copy + Default> Adjacency<Edge> {
    /// Groups `(vertex, edge)` pairs by their vertex, which must be below `vertices`.
    pub fn new(
        vertices: usize,
        pairs: impl DoubleEndedIterator<Item = (u32, Edge)> + Clone,
    ) -> Self {
        let mut starts = vec![0_u32; vertices + 1];
        pairs.clone().for_each(|(vertex, _)| starts[vertex as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        // Each entry now marks the end of its list. Filling from the back moves it to the start.
        let mut edges = vec![Edge::default(); total as usize];
        pairs.rev().for_each(|(vertex, edge)| {
            starts[vertex as usize] -= 1;
            let slot = &mut edges[starts[vertex as usize] as usize];
            // Writes wait for memory one by one, but fetches all wait together.
            prefetch(slot);
            *slot = edge;
        });
        Adjacency { starts, edges }
    }

    #[inline]
    pub fn of(&self, vertex: u32) -> &[Edge] {
        let vertex = vertex as usize;
        &self.edges[self.starts[vertex] as usize..self.starts[vertex + 1] as usize]
    }

    pub fn all(&self) -> &[Edge] {
        &self.edges
    }

    /// Asks the processor to fetch this vertex's list into its cache while other work goes on.
    /// On a large graph, waiting for the lists is half the time of a search.
    #[inline]
    pub fn prefetch(&self, vertex: u32) {
        let list = self.of(vertex).as_ptr_range();
        prefetch(list.start);
        prefetch(list.end.wrapping_sub(1));
    }

    /// Fetches only where the list lies, and so does not wait for anything itself.
    #[inline]
    pub fn prefetch_place(&self, vertex: u32) {
        prefetch(&self.starts[vertex as usize]);
    }

    pub fn sort_each_list(&mut self)
    where
        Edge: Ord,
    {
        for ends in self.starts.windows(2) {
            self.edges[ends[0] as usize..ends[1] as usize].sort_unstable();
        }
    }
}

/// Edges as they are read, in a pile for each run of vertices. One pile's lists fit the processor's
/// cache, so grouping pile by pile waits far less for memory than grouping all at once.
pub struct Piles<Edge> {
    vertices: usize,
    piles: Vec<Vec<(u32, Edge)>>,
}

impl<Edge: Copy + Default> Piles<Edge> {
    const RUN: usize = 8192;

    /// With room for about this many edges, if they are spread evenly.
    pub fn new(vertices: usize, edges: usize) -> Self {
        // The number comes from the input, which may not be true to it.
        let edges = edges.min(1_000_000);
        let count = vertices / Self::RUN + 1;
        let room = edges / count * 9 / 8;
        Piles { vertices, piles: (0..count).map(|_| Vec::with_capacity(room)).collect() }
    }

    #[inline(always)]
    pub fn push(&mut self, vertex: u32, edge: Edge) {
        self.piles[vertex as usize / Self::RUN].push((vertex, edge));
    }

    pub fn into_lists(self) -> Adjacency<Edge> {
        Adjacency::new(self.vertices, self.piles.iter().flatten().copied())
    }
}

/// The same hint for any place in memory.
#[inline(always)]
pub fn prefetch<T>(_place: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch is only a hint, harmless at any address, and every x86-64 has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch(_place.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
}
