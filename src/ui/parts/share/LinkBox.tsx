import "./share.css";
import { Check, QrCode as QrIcon, X } from "lucide-react";
import { useState } from "react";
import { Button } from "../../kit/Button";
import { count } from "../../kit/words";
import { CopyField } from "./CopyField";
import { MOST_QR_CHARACTERS, QrCode } from "./QrCode";

/** The characters that one message may hold. */
const CHAT_LIMITS = { Discord: 2000, Telegram: 4096, Slack: 40_000, GitHub: 65_536 };

/** A link to copy, with its length against the limits of chat programs. */
export function LinkBox({ url, turn }: { url: string; turn?: number }) {
  const [showsQr, setShowsQr] = useState(false);
  const fitsQr = url.length <= MOST_QR_CHARACTERS;
  return (
    <div className="link-box">
      <CopyField label="Link" text={url} action="Copy link" />
      <p className="muted small">
        {count(url.length, "character")}
        {turn !== undefined && `, opening at turn ${turn}`}. It is all in the link: nothing is
        uploaded.
      </p>
      <ul className="plain-list chat-limits" aria-label="Chat limits">
        {Object.entries(CHAT_LIMITS).map(([name, most]) => {
          const fits = url.length <= most;
          return (
            <li key={name} className={fits ? "fits" : ""}>
              {fits ? <Check size={14} /> : <X size={14} />}
              <span className="visually-hidden">{fits ? "Fits" : "Too long for"} </span>
              {name} <span className="muted">{most.toLocaleString("en")}</span>
            </li>
          );
        })}
      </ul>
      <div className="row">
        <Button
          icon={QrIcon}
          disabled={!fitsQr}
          aria-expanded={showsQr && fitsQr}
          onClick={() => setShowsQr(!showsQr)}
        >
          QR code
        </Button>
        {!fitsQr && (
          <span className="muted small">
            One holds only {count(MOST_QR_CHARACTERS, "character")}.
          </span>
        )}
      </div>
      {showsQr && fitsQr && <QrCode text={url} />}
    </div>
  );
}
