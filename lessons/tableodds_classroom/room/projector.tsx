// The class's screen: how to join, or else what the teacher has chosen to show.

import { Drawing, Section, say } from "tableodds-widgets";
import type { ProjectorProps } from "../built/scenes";
import "./projector.css";

const PRESSES = [
  ["Chrome or Edge", "Advanced", "Proceed, or Continue"],
  ["Safari or iPad", "Show Details", "visit this website"],
  ["Firefox", "Advanced", "Proceed, or Accept the Risk"],
];

function PastTheWarning({ address }: { address: string }) {
  return (
    <div class="to-past-warning">
      <p>
        <b>“Not private”?</b>{" "}
        {say("Your browser does not know your teacher's computer. Go on only for {address}.", { address })}
      </p>
      <ul>
        {PRESSES.map(([browser, first, second]) => (
          <li>
            {browser}
            <span>
              <kbd>{first}</kbd> then <kbd>{second}</kbd>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export default function Projector({ scene }: ProjectorProps) {
  const { invitation, title, here, exhibit, is_simulated } = scene;
  if (!invitation) return <h1>This class is no longer there.</h1>;
  // With a port, the room itself sends a browser on to HTTPS.
  const address = invitation.address.replace(/^http:\/\/|^https:\/\/(?=[\d.]+:)|\/$/g, "");
  return (
    <Section kind="to-wall" label="For the class">
      <header>
        <h1>{title}</h1>
        {is_simulated && <b class="to-simulated">This class is simulated. Nobody can join it.</b>}
        {exhibit && !is_simulated && (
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
            <p class="to-class-code">{is_simulated ? "DEMO" : invitation.code}</p>
            <p role="status">{say("{here} here", { here })}</p>
          </div>
          <Drawing html={invitation.qr} />
        </div>
      )}
      {!exhibit && invitation.has_warning && <PastTheWarning address={address} />}
    </Section>
  );
}
