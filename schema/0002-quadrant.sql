-- The worth, in points, of all that the empire's deals have handed the other.
ALTER TABLE quad_relations ADD COLUMN given INTEGER NOT NULL DEFAULT 0;

-- 0 nothing, 1 the other is a partner in a deal, 2 the other has betrayed the empire.
ALTER TABLE quad_relations ADD COLUMN trust INTEGER NOT NULL DEFAULT 0;
