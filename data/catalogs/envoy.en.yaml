alliance: "Let us be allies: we both have better foes than each other."
conquest: "Your stars are ours by right. Kneel, or be swept away."
war: "We have no room left to grow but yours, and we regret this war."
