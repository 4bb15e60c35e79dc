// Markdown from anyone, drawn as elements from the lexer's tokens. No part of it is ever parsed as HTML.

import { Lexer, type MarkedToken, type Token } from "marked";
import { type ComponentChild, Fragment } from "preact";
import { useMemo } from "preact/hooks";
import { Code } from "../ui/Code";
import { Table } from "../ui/Table";

export function Markdown({ text, inline }: { text: string; inline?: boolean }) {
  const content = useMemo(() => {
    try {
      return draw(inline ? Lexer.lexInline(text) : Lexer.lex(text));
    } catch {
      // Nesting deep enough to overflow the stack.
      return text;
    }
  }, [text, inline]);
  return inline ? <span class="prose">{content}</span> : <div class="prose">{content}</div>;
}

function draw(tokens: Token[]): ComponentChild[] {
  return tokens.map((token, index) => <Fragment key={index}>{drawOne(token as MarkedToken)}</Fragment>);
}

function drawOne(token: MarkedToken): ComponentChild {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "heading":
      return <h3>{draw(token.tokens)}</h3>;
    case "paragraph":
      return <p>{draw(token.tokens)}</p>;
    case "blockquote":
      return <blockquote>{draw(token.tokens)}</blockquote>;
    case "list": {
      const items = token.items.map((item, index) => <li key={index}>{draw(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return drawTable(token);
    case "code":
      return <Code text={token.text} copy />;
    case "hr":
      return <hr />;
    case "br":
      return <br />;
    case "strong":
      return <strong>{draw(token.tokens)}</strong>;
    case "em":
      return <em>{draw(token.tokens)}</em>;
    case "del":
      return <del>{draw(token.tokens)}</del>;
    case "codespan":
      return <code>{token.text}</code>;
    case "escape":
      return token.text;
    case "text":
      return token.tokens ? draw(token.tokens) : token.text;
    case "link":
      return drawLink(token.href, draw(token.tokens));
    // Showing a picture would tell its host who is reading.
    case "image":
      return drawLink(token.href, token.text || token.href);
    default:
      return token.raw;
  }
}

function drawLink(href: string, label: ComponentChild): ComponentChild {
  if (href.startsWith("#lesson=")) return <a href={href}>{label}</a>;
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return label;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  );
}

function drawTable({ header, rows }: Extract<MarkedToken, { type: "table" }>): ComponentChild {
  return (
    <Table label="Table">
      <thead>
        <tr>
          {header.map((cell, index) => (
            <th key={index}>{draw(cell.tokens)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            {row.map((cell, index) => (
              <td key={index}>{draw(cell.tokens)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
