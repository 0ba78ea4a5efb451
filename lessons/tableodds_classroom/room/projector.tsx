// The class's screen: how to join, or else what the teacher has chosen to show.

import { Drawing, Section } from "tableodds-widgets";
import type { ProjectorProps } from "../built/scenes";
import "./projector.css";

export default function Projector({ scene: { invitation, title, here, exhibit } }: ProjectorProps) {
  if (!invitation) return <h1>This class is no longer there.</h1>;
  const address = invitation.address.replace(/^http:\/\/|\/$/g, "");
  return (
    <Section kind="to-wall" label="For the class">
      <header>
        <h1>{title}</h1>
        {exhibit && (
          <span>
            {address} · <b>{invitation.code}</b>
          </span>
        )}
      </header>
      {exhibit ? (
        <Drawing html={exhibit} />
      ) : (
        <div class="to-invitation">
          <div>
            <p>Open</p>
            <p class="to-address">{address}</p>
            <p>and give the code</p>
            <p class="to-class-code">{invitation.code}</p>
            <p role="status">{here} here</p>
          </div>
          <Drawing html={invitation.qr} />
        </div>
      )}
    </Section>
  );
}
