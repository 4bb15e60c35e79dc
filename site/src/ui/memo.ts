import { Component, type ComponentType, type FunctionComponent, h } from "preact";

/**
 * A component that its parent draws again only when a prop has changed.
 * preact/compat has one too, but importing it changes how every form field's events work.
 */
export function memo<Props extends object>(Inner: FunctionComponent<Props>): ComponentType<Props> {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      const names = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
      return names.some((name) => next[name] !== (this.props as Props)[name]);
    }

    render() {
      return h(Inner, this.props as Props);
    }
  };
}
