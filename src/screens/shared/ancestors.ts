/** The elements that a node is drawn inside, nearest first, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
