//! Colouring.
//!
//! If a Rule has two candidates, exactly one is true. Give them opposite colours, and spread the colours along all such
//! links, to make a *cluster*. Then one colour is all true and the other is all false. That gives two deductions:
//!
//! - A *trap*: a candidate that is a rival of both colours is false.
//! - A *wrap*: a colour that has two rivals in it is false.
//!
//! A 3D Medusa has a third: a colour is false if every candidate of some cell or house Rule is its rival.
//!
//! With two clusters, if a colour of one sees a colour of the other, then one of their opposite colours is true.
//!
//! The colours only say what goes. The proof is a chain for each target, through the coloured candidates. For an
//! emptied Rule it is by cases: each of the Rule's candidates removes one of that colour, and singles remove the rest.

use super::graph::Edge;
use super::search::ChainSearch;
use super::{Graph, Links, Path};
use crate::model::{Assumption, Board, Cells, Placement, Placements, Rule, Width};
use crate::proof::{Branch, Link, Proof, Role, Sketch, Split, Step};
use crate::techniques::covering::Covers;
use crate::techniques::{Finds, Scene};
use crate::words::{Message, message};

#[derive(Clone, Copy)]
struct Colour<W: Width> {
    members: Placements<W>,
    /// What is false if the colour is true.
    rivals: Placements<W>,
}

/// The two colours of some linked candidates, and the links that spread them.
struct Cluster<W: Width> {
    colours: [Colour<W>; 2],
    links: Vec<(Placement, Placement)>,
    size: usize,
}

fn placement<W: Width>(graph: &Graph<W>, node: usize) -> Placement {
    let node = &graph.nodes[node];
    node.cells.first().expect("a node has a cell").with(node.digit)
}

/// The clusters that strong links make. Colours also spread along the weak links that are `exact`: those where one end
/// must be true.
fn clusters<W: Width>(
    scene: &Scene<W>,
    graph: &Graph<W>,
    exact: &dyn Fn(Placement, Placement) -> bool,
) -> Vec<Cluster<W>> {
    let mut coloured = vec![false; graph.nodes.len()];
    let mut clusters = Vec::new();
    for root in 0..graph.nodes.len() {
        if std::mem::replace(&mut coloured[root], true) {
            continue;
        }
        let mut colours = [Colour { members: Placements::none(), rivals: Placements::none() }; 2];
        let (mut queue, mut links) = (vec![(root, 0)], Vec::new());
        for index in 0.. {
            let Some(&(node, side)) = queue.get(index) else { break };
            let here = placement(graph, node);
            colours[side].members.insert(here);
            colours[side].rivals |= scene.board.rivals(here);
            let weak = graph.weak[node].iter().copied().filter(|&other| exact(here, placement(graph, other)));
            for next in graph.strong[node].iter().map(|edge| edge.on).chain(weak) {
                if !std::mem::replace(&mut coloured[next], true) {
                    queue.push((next, 1 - side));
                    links.push((here, placement(graph, next)));
                }
            }
        }
        clusters.push(Cluster { colours, links, size: queue.len() });
    }
    clusters
}

/// Discards `targets`, each by the shortest chain through the candidates in `within`.
fn prove<W: Width>(scene: &Scene<W>, graph: &Graph<W>, within: Placements<W>, targets: Placements<W>) -> Option<Step> {
    let usable = |edge: &Edge| within.contains(placement(graph, edge.on));
    let mut covers = Covers::new(scene.board);
    let (mut search, mut edges) = (ChainSearch::new(graph), Vec::new());
    for target in targets.iter() {
        if !covers.candidates().contains(target) {
            continue;
        }
        let rivals = scene.board.rivals(target) & within;
        // A chain from one rival of the target to another refutes it.
        let is_rival = |node: &usize| rivals.contains(placement(graph, *node));
        search.start((0..graph.nodes.len()).filter(is_rival));
        while search.advance(usable) {
            if let Some((place, _)) = search.latest().find(|(_, end)| is_rival(end)) {
                search.trace(place, &mut edges);
                covers = Path::along(scene, graph, &edges).prove(covers, targets);
                break;
            }
        }
    }
    covers.step()
}

/// Offers a result of some clusters, each with the side that is to be shown as its first colour.
fn offer<W: Width>(
    (scene, graph): (&Scene<W>, &Graph<W>),
    finds: &mut Finds,
    clusters: &[(&Cluster<W>, usize)],
    targets: Placements<W>,
    message: &dyn Fn() -> Message,
) {
    let size = clusters.iter().map(|(cluster, _)| cluster.size).sum();
    if !finds.wants(size, targets.len()) {
        return;
    }
    let colours = colours_of(clusters);
    let mut sketch = coloured(clusters, message());
    let within = colours.iter().fold(Placements::none(), |all, colour| all | colour.members);
    // A colour that is false needs no lines of sight. A trapped candidate does, even if it has a colour of its own.
    let trapped = if sketch.message.id.contains("trap") { targets } else { targets - within };
    for target in trapped.iter() {
        let rivals = scene.board.rivals(target);
        let mut seen: Vec<_> = colours.iter().map(|colour| (rivals & colour.members).first()).collect();
        // Of four colours, B and D are enough.
        if let [_, b @ Some(_), _, d @ Some(_)] = seen[..] {
            seen = vec![b, d];
        }
        sketch.seen.extend(seen.into_iter().flatten());
    }
    if clusters.len() == 1 && !targets.meets(&within) && sketch.links.len() > MOST_LINKS_DRAWN {
        prune(&mut sketch.links, &sketch.seen);
        sketch = sketch.line(message!("colouring.pruned"));
    }
    for (first, second) in [(0, 0), (0, 2), (0, 3), (1, 2), (1, 3)] {
        let Some((one, other)) = colours.get(second).and_then(|with| meeting(scene.board, &colours[first], with))
        else {
            continue;
        };
        if first != second {
            let opposites = [first ^ 1, second ^ 1].map(Role::set_letter).to_vec();
            let [first, second] = [first, second].map(Role::set_letter);
            sketch = sketch.line(message!(
                "multi-colouring.meeting",
                one = one.cell,
                other = other.cell,
                first,
                second,
                opposites
            ));
        }
        if first != second || targets.contains(one) {
            sketch = sketch.link(vec![one], vec![other], false);
        }
    }
    finds.add_sketched(size, prove(scene, graph, within, targets), sketch);
}

/// A cluster with more links than this shows only those between the candidates that its targets see.
const MOST_LINKS_DRAWN: usize = 8;

/// Cuts a tree of links back to the paths between the candidates in `kept`.
fn prune(links: &mut Vec<Link>, kept: &[Placement]) {
    let is_loose = |links: &[Link], end: &Vec<Placement>| {
        !kept.contains(&end[0]) && links.iter().filter(|link| link.from == *end || link.to == *end).count() == 1
    };
    while let Some(index) = links.iter().rposition(|link| is_loose(links, &link.to) || is_loose(links, &link.from)) {
        links.remove(index);
    }
}

/// A candidate of one colour and a rival of it in another, or in the same one.
fn meeting<W: Width>(board: &Board<W>, colour: &Colour<W>, with: &Colour<W>) -> Option<(Placement, Placement)> {
    let one = (colour.members & with.rivals).first()?;
    Some((one, (with.members & board.rivals(one)).first()?))
}

/// The colours of some clusters, in the order of their letters.
fn colours_of<W: Width>(clusters: &[(&Cluster<W>, usize)]) -> Vec<Colour<W>> {
    clusters.iter().flat_map(|&(cluster, side)| [cluster.colours[side], cluster.colours[1 - side]]).collect()
}

/// The picture of some clusters, and the lines that say how they were coloured.
fn coloured<W: Width>(clusters: &[(&Cluster<W>, usize)], message: Message) -> Sketch {
    let digit = clusters[0].0.links[0].0.digit;
    let lines: &[_] = match message.id.split('.').next() {
        Some("colouring") => &["colouring.arrows", "colouring.opposite"],
        Some("medusa") => &["medusa.arrows", "colouring.opposite"],
        Some("multi-colouring") => &["colouring.arrows", "multi-colouring.opposite"],
        _ => &[],
    };
    let mut sketch = lines.iter().fold(Sketch::new(message), |sketch, id| sketch.line(message!(id, digit)));
    for (index, colour) in colours_of(clusters).iter().enumerate() {
        sketch = sketch.role(Role::Set(index), &colour.members);
    }
    for &(from, to) in clusters.iter().flat_map(|(cluster, _)| &cluster.links) {
        sketch = sketch.link(vec![from], vec![to], true);
    }
    sketch
}

/// A Rule whose candidates are all among `rivals`: a cell's, if there is one.
fn emptied_rule<W: Width>(board: &Board<W>, rivals: &Placements<W>) -> Option<Rule> {
    let (layout, left) = (board.layout(), *board.candidates() - *rivals);
    if let Some(cell) = (board.open() - left.cells()).first() {
        return Some(Rule::Cell(cell));
    }
    layout.digits().filter(|&digit| rivals[digit].len() > 1).find_map(|digit| {
        let is_emptied = |&house: &_| !left[digit].meets(board.house(house)) && rivals[digit].meets(board.house(house));
        Some(layout.houses().find(is_emptied)?.needs(digit))
    })
}

/// Assumes a rival of one colour, and places the `opposite` colour by singles.
fn spread<W: Width>(board: &Board<W>, rival: Placement, opposite: &Placements<W>) -> Branch {
    let (mut board, mut steps) = (board.clone(), Vec::new());
    board.place(rival);
    loop {
        let next = board.singles(0..board.masks().len()).find(|&(_, single)| opposite.contains(single));
        let Some((rule, single)) = next else { break };
        board.place(single);
        steps.push(Step::single(rule, single));
    }
    Branch { assume: Assumption::that(rival), steps, dead_end: None }
}

/// Offers the removal of one side of a cluster, if that colour would leave an uncoloured Rule with nothing.
fn offer_emptying<W: Width>(board: &Board<W>, finds: &mut Finds, cluster: &Cluster<W>, side: usize) {
    let (colour, opposite) = (&cluster.colours[side], &cluster.colours[1 - side]);
    // A trap or a wrap of the same cluster is simpler.
    let length = cluster.size + 1;
    if !finds.wants(length, colour.members.len()) || opposite.members.meets(&opposite.rivals) {
        return;
    }
    let Some(rule) = emptied_rule(board, &(colour.rivals - colour.members - opposite.members - opposite.rivals)) else {
        return;
    };
    let emptied = board.live_in_any(&[rule]);
    let sentence = match rule {
        Rule::Cell(cell) => message!("medusa.empty-cell", cell, digits = board.digits(cell)),
        Rule::House(house, digit) => message!("medusa.empty-house", house, digit, cells = emptied.cells()),
    };
    let mut sketch = coloured(&[(cluster, side)], sentence).role(Role::Premise, &emptied).outline([rule]);
    let mut branches = Vec::new();
    for candidate in emptied.iter() {
        let seen = (board.rivals(candidate) & colour.members).first();
        sketch = sketch.link(seen.into_iter().collect(), vec![candidate], false);
        branches.push(spread(board, candidate, &opposite.members));
    }
    let step = Step::discarding(colour.members.to_vec(), Proof::Cases { split: Split::Rule(rule), branches });
    finds.add_sketched(length, Some(step), sketch);
}

/// Simple colouring on [`Links::OneDigit`], and 3D Medusa on [`Links::Plain`].
pub fn one_cluster<W: Width>(scene: &Scene<W>, finds: &mut Finds, links: Links) {
    if links == Links::OneDigit && scene.outside_templates().is_empty() {
        return;
    }
    let graph = scene.graph(links);
    let [trap, wrap] =
        if links == Links::OneDigit { ["colouring.trap", "colouring.wrap"] } else { ["medusa.trap", "medusa.wrap"] };
    for cluster in clusters(scene, graph, &|_, _| false).iter().filter(|cluster| cluster.size > 2) {
        let [a, b] = &cluster.colours;
        let digit = cluster.links[0].0.digit;
        let trapped = (a.rivals & b.rivals) - a.members - b.members;
        offer((scene, graph), finds, &[(cluster, 0)], trapped, &|| message!(trap, digit));
        for (side, colour) in cluster.colours.iter().enumerate() {
            if links == Links::Plain {
                offer_emptying(scene.board, finds, cluster, side);
            }
            let Some((one, other)) = meeting(scene.board, colour, colour) else { continue };
            offer((scene, graph), finds, &[(cluster, side)], colour.members, &|| message!(wrap, digit, one, other));
        }
    }
}

/// Two clusters of one digit, a colour of which sees a colour of the other.
pub fn multi<W: Width>(scene: &Scene<W>, finds: &mut Finds) {
    if scene.outside_templates().is_empty() {
        return;
    }
    let graph = scene.graph(Links::OneDigit);
    let clusters = clusters(scene, graph, &|_, _| false);
    let digit_of = |cluster: &Cluster<W>| cluster.links[0].0.digit;
    for (index, first) in
        clusters.iter().enumerate().filter(|(_, first)| !scene.outside_templates()[digit_of(first)].is_empty())
    {
        let digit = digit_of(first);
        let others = clusters.iter().enumerate().filter(|&(other, second)| other != index && digit_of(second) == digit);
        for (_, second) in others {
            // `a` is a side of the first cluster, and `c` a side of the second.
            let sees = |a: usize, c: usize| first.colours[a].rivals[digit].meets(second.colours[c].members[digit]);
            let meetings: Vec<_> = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter(|&(a, c)| sees(a, c)).collect();
            let Some(&(a, c)) = meetings.first() else { continue };
            let trapped = |&(a, c): &(usize, usize)| {
                Placements::of_digit(digit, first.colours[1 - a].rivals[digit] & second.colours[1 - c].rivals[digit])
            };
            let targets = meetings.iter().fold(Placements::none(), |all, meeting| all | trapped(meeting));
            let id = if targets == trapped(&(a, c)) { "multi-colouring.trap" } else { "multi-colouring.traps" };
            offer((scene, graph), finds, &[(first, a), (second, c)], targets, &|| message!(id, digit));
            // A colour that sees both colours of the other cluster is false.
            for a in [0, 1].into_iter().filter(|&a| sees(a, 0) && sees(a, 1)) {
                let wrap = || message!("multi-colouring.wrap", digit);
                offer((scene, graph), finds, &[(first, a), (second, 0)], first.colours[a].members, &wrap);
            }
        }
    }
}

/// Four or more cells with the same two candidates, each seeing the next.
pub fn remote_pair<W: Width>(scene: &Scene<W>, finds: &mut Finds) {
    const FEWEST_CELLS: usize = 4;
    let (board, pairs) = (scene.board, scene.board.cells_with(2));
    let alike = |cell| board.digits(cell).iter().fold(pairs, |alike, digit| alike & board.places(digit));
    if pairs.iter().all(|cell| alike(cell).len() < FEWEST_CELLS) {
        return;
    }
    let graph = scene.graph(Links::Cells);
    let clusters = clusters(scene, graph, &|a, b| board.digits(a.cell) == board.digits(b.cell));
    for mut cluster in clusters.into_iter().filter(|cluster| cluster.size >= 2 * FEWEST_CELLS) {
        // One link to each cell is enough to draw.
        let mut reached = Cells::<W>::of(cluster.links[0].0.cell);
        cluster.links.retain(|(_, to)| {
            let is_new = !reached.contains(to.cell);
            reached.insert(to.cell);
            is_new
        });
        let [a, b] = &cluster.colours;
        let cells: Cells<W> = a.members.cells();
        let trapped = (a.rivals & b.rivals) - a.members - b.members;
        offer((scene, graph), finds, &[(&cluster, 0)], trapped, &|| {
            message!("remote-pair", cells, digits = board.digits_in(cells))
        });
    }
}
